/** ISO 3166-1, and XK for Kosovo. */
const CODES = `
AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV
BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES
ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE
IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY
MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU
NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM
SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE
VG VI VN VU WF WS XK YE YT ZA ZM ZW`;

const names = new Intl.DisplayNames("en", { type: "region" });

/** English names by code, in the order of the names. */
export const COUNTRIES: ReadonlyMap<string, string> = new Map(
  CODES.trim()
    .split(/\s/)
    .map((code) => [code, names.of(code) ?? code] as const)
    .sort((a, b) => a[1].localeCompare(b[1], "en")),
);

export function countryName(code: string): string {
  return COUNTRIES.get(code) ?? "";
}

/** The code of a country that is given by its code or its English name. */
export function findCountry(text: string): string | undefined {
  const wanted = text.trim().toUpperCase();
  return [...COUNTRIES].find(([code, name]) => code === wanted || name.toUpperCase() === wanted)?.[0];
}
