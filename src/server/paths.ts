type Named = { readonly slug: string };

export const CONTEST = "/contests/:slug";
export const MANAGE = "/organise/contests/:slug";

function under(pattern: string) {
  return ({ slug }: Named, rest?: string): string => pattern.replace(":slug", slug) + (rest ? `/${rest}` : "");
}

export const contestPath = under(CONTEST);
export const managePath = under(MANAGE);
