// What a file's name says that it holds. Names matter only for images and for choosing among a folder's files.

export function isImageName(name: string): boolean {
  return /\.(?:jpe?g|png|webp|tiff?|hei[cf]|avif|dng|cr2|nef|arw)$/i.test(name);
}

export function isVideoName(name: string): boolean {
  return /\.(?:mp4|mov|m4v|avi|mkv|webm|wmv|mpe?g|3gp|m2?ts)$/i.test(name);
}

/** YFCC100M's files have no extension. */
export function isDataName(name: string): boolean {
  return /^[^.]+$|\.(?:[ct]sv|tab|txt|(?:geo|nd)?json[ls]?|gz|bz2)$/i.test(name);
}
