// What the commands that call servers outside Forage share.
import { InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

/** @param recipients Such as "Overpass is given". */
export function contactOption(recipients: string): Option {
  return new Option('--contact <address>', `an email address or page that ${recipients}`)
    .env('FORAGE_CONTACT')
    .argParser((text) => {
      if (/^[ -~]*$/.test(text)) return text;
      throw new InvalidArgumentError('Give an email or web address in plain ASCII.');
    });
}

export function endpointOption(flag: string, description: string, usual: string): Option {
  return new Option(`${flag} <url>`, description).default(usual).argParser((text) => {
    if (/^https?:/.test(text) && URL.canParse(text)) return text;
    throw new InvalidArgumentError(`Give an address such as ${usual}.`);
  });
}

export function userAgentOf({ contact }: { contact?: string }): string {
  return `Forage/${manifest.version} (photo walk planner${contact ? `; ${contact}` : ''}) Node.js/${process.versions.node}`;
}
