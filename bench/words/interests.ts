import { Random } from '@forage/random';

/** Subjects of Dresden in French, Italian, Spanish, Dutch, Polish, Russian, Japanese and Chinese, written by a model. */
export const TRANSLATIONS: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    sunset: 'coucher de soleil,tramonto,puesta de sol,zonsondergang,zachód słońca,закат,夕日,日落',
    museum: 'musées,musei,museos,musea,muzeum,музеи,博物館,博物馆',
    train: 'trains,treni,trenes,treinen,pociągi,поезда,列車,火车',
    snow: 'neige,neve,nieve,sneeuw,śnieg,снег,雪,雪景',
    birds: 'oiseaux,uccelli,pájaros,vogels,ptaki,птицы,鳥,鸟',
    night: 'nuit,notte,noche,nacht,noc,ночь,夜,夜晚',
    architecture: 'architecture,architettura,arquitectura,architectuur,architektura,архитектура,建築,建筑',
    clouds: 'nuages,nuvole,nubes,wolken,chmury,облака,雲,云',
    bicycle: 'vélos,biciclette,bicicletas,fietsen,rowery,велосипеды,自転車,自行车',
    fireworks:
      "feux d'artifice,fuochi d'artificio,fuegos artificiales,vuurwerk,fajerwerki,фейерверк,花火,烟花",
  }).map(([english, others]) => [english, others.split(',')]),
);

const random = new Random(7);
const anyOf = (choices: string): string => {
  const all = choices.split(' ');
  return all[random.index(all.length)];
};
const syllable = (): string =>
  anyOf('b bl ch d dr f fl g gr k m n p pr s sn st t tr v w z') + anyOf('a e i o u');

/** Words that could be pronounced, which a model mistakes more readily than a run of keys. */
export const NONSENSE = Array.from(
  { length: 200 },
  () => syllable() + syllable() + anyOf('rp x nk mp zz b g lt sh'),
);
