const SIGNATURES = { "image/png": [0x89, 0x50, 0x4e, 0x47], "image/jpeg": [0xff, 0xd8, 0xff] } as const;

export type PictureType = keyof typeof SIGNATURES;

/** The media type of a picture, by its first bytes and never by its name. */
export function pictureType(bytes: Uint8Array): PictureType | undefined {
  const types = Object.keys(SIGNATURES) as PictureType[];
  return types.find((type) => SIGNATURES[type].every((byte, at) => bytes[at] === byte));
}
