const WIDTH = 20;

/** For example "[#####---------------] 25%". */
export function progressBar(share: number): string {
  const done = Math.min(1, share);
  return `[${'#'.repeat(Math.floor(done * WIDTH)).padEnd(WIDTH, '-')}] ${Math.floor(done * 100)}%`;
}
