import { Audience, CharacterModel, encode, InsightMethod } from '@forage/api';
import { inputsOf, type Shot } from '../../../libs/content/test/sites.ts';
import { rankConcepts } from '../src/answers/characteristics.ts';
import { elsewhereOf } from '../src/answers/elsewhere.ts';
import { highlightsHere } from '../src/answers/highlights.ts';
import { type SiteCharacter, siteCharacterOf } from '../src/answers/site-character.ts';
import { buildCharacterModel } from '../src/model/character-model.ts';

export { inputsOf, type Shot, times } from '../../../libs/content/test/sites.ts';

export const VISIT = '2020-07-01';

/** The untagged photos that make someone a local, by either rule. */
export const residence = (userId: string): Shot[] =>
  ['2019-01-10', '2019-04-10', '2019-08-10'].map((takenTime) => ({ userId, takenTime, spot: -1 }));

export function siteOf(...site: Parameters<typeof inputsOf>) {
  const artifact = CharacterModel.decode(
    encode(CharacterModel, buildCharacterModel(inputsOf(...site)).artifact),
  );
  const model = siteCharacterOf(artifact);
  const ask = (method: InsightMethod, others: SiteCharacter[]) => {
    const elsewhere = elsewhereOf(model, others);
    return {
      elsewhere,
      concepts: (audience = Audience.UNSPECIFIED) => rankConcepts(model, elsewhere, method, audience),
      labels: (audience = Audience.UNSPECIFIED) =>
        rankConcepts(model, elsewhere, method, audience).map(({ label }) => label),
      photos: (audience = Audience.UNSPECIFIED) => highlightsHere(model, elsewhere, method, audience),
    };
  };
  return {
    artifact,
    model,
    contrast: (...others: SiteCharacter[]) => ask(InsightMethod.CONTRAST, others),
    paper: (...others: SiteCharacter[]) => ask(InsightMethod.PAPER, others),
  };
}
