import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './forage.ts';

export const TOKENS = { read: 'r'.repeat(20), ingest: 'i'.repeat(20), admin: 'a'.repeat(20) };

export function tokensFile(
  text = Object.entries(TOKENS)
    .map(([scope, token]) => `${scope}er:${scope}:${token}\r\n`)
    .join(''),
) {
  const file = join(scratchFolder(), 'tokens');
  writeFileSync(file, text);
  return file;
}

/** A new authority, and a function that makes certificates for localhost from it. */
export function authority() {
  const folder = scratchFolder();
  const issue = (name: string, ...extra: string[]) => {
    const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
    const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}`.split(
      ' ',
    );
    execFileSync('openssl', [...options, '-out', cert, '-keyout', key, ...extra], { stdio: 'ignore' });
    return { cert, key };
  };
  const ca = issue('ca');
  return {
    ca: ca.cert,
    issue: (name: string) =>
      issue(name, '-CA', ca.cert, '-CAkey', ca.key, '-addext', 'subjectAltName=DNS:localhost'),
  };
}
