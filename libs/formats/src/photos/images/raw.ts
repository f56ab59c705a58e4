// ExifReader reads the raw formats that are plain TIFF. These others hold their EXIF in a JPEG or a TIFF of their own.
const [EXIF_POINTER, GPS_POINTER] = [0x8769, 0x8825];
/** Where a RAF file's header gives the start of its JPEG preview. */
const RAF_PREVIEW_AT = 84;

/** The parts of an image file that hold its metadata, each as a format that ExifReader knows. */
export function metadataParts(bytes: Buffer): Buffer[] {
  const start = bytes.toString('latin1', 0, 12);
  if (start === 'FUJIFILMCCD-') return [bytes.subarray(bytes.readUInt32BE(RAF_PREVIEW_AT))];
  // Panasonic's RW2 and Olympus's ORF differ from TIFF in their magic number.
  if (/^(?:IIU|IIR|MMOR)/.test(start))
    return [Buffer.concat([Buffer.from(start[0] === 'I' ? 'II*\0' : 'MM\0*'), bytes.subarray(4)])];
  if (start.endsWith('ftypcrx '))
    return [
      cr3Box(bytes, 'CMT1'),
      behind(EXIF_POINTER, cr3Box(bytes, 'CMT2')),
      behind(GPS_POINTER, cr3Box(bytes, 'CMT4')),
    ].filter(({ length }) => length > 0);
  return [bytes];
}

/** Canon's CR3 keeps each directory of tags as a little-endian TIFF in a box. */
function cr3Box(bytes: Buffer, type: string): Buffer {
  const at = bytes.indexOf(`${type}II*\0`);
  return at < 0 ? Buffer.alloc(0) : bytes.subarray(at + 4, at - 4 + bytes.readUInt32BE(at - 4));
}

/** The same TIFF with a new first directory, whose only tag points to the old one. */
function behind(pointerTag: number, tiff: Buffer): Buffer {
  if (tiff.length === 0) return tiff;
  const directory = Buffer.from([1, 0, pointerTag & 255, pointerTag >> 8, 4, 0, 1, 0, 0, 0]);
  const whole = Buffer.concat([tiff, directory, tiff.subarray(4, 8), Buffer.alloc(4)]);
  whole.writeUInt32LE(tiff.length, 4);
  return whole;
}
