// The words and tables of an evaluation, for the terminal and the page alike.
import {
  type Estimate,
  type Evaluation,
  type MethodScores,
  type Reproduction,
  type SightTimeScores,
  type Similarities,
  toSeconds,
  Verdict,
} from '@forage/api';
import { MIN_WALKERS } from '../verdict.ts';

export const SECONDS_PER_MINUTE = 60;
const UNKNOWN = '-';

export interface Section {
  title: string;
  /** The first row holds the headings. */
  rows: string[][];
  remarks: string[];
}

export function headlineOf({ siteId, verdict, walkerCount }: Evaluation): string {
  switch (verdict) {
    case Verdict.BETTER_THAN_RANDOM:
      return `The model of ${siteId} predicts where people photograph clearly better than chance.`;
    case Verdict.NO_BETTER_THAN_RANDOM:
      return `The walks planned for ${siteId} match real ones not clearly better than walks through random spots do.`;
    case Verdict.TOO_FEW_WALKS:
      return `${siteId} has too few walks to judge its model: that takes ${MIN_WALKERS} photographers who walked, and ${walkerCount} could be tested.`;
    default:
      return `${siteId} has no real walks to test its model against.`;
  }
}

export function sectionsOf(evaluation: Evaluation): Section[] {
  const { methods, sightTimes, reproduction } = evaluation;
  return [
    ...(methods.length > 0 ? [verdictSection(evaluation)] : []),
    ...(sightTimes ? [sightTimesSection(sightTimes)] : []),
    ...(reproduction ? paperSections(reproduction) : []),
  ];
}

function verdictSection(evaluation: Evaluation): Section {
  const { methods, walkCount, walkerCount, foldCount, f1OverPaper, f1OverRandom, netGainOverPaper } =
    evaluation;
  return {
    title: `Held-out walks: ${walkCount}, photographers: ${walkerCount}, folds: ${foldCount}`,
    rows: methodRows(methods, {
      F1: ({ f1 }) => withError(f1, 3),
      'F1, 60 m': ({ sightF1 }) => withError(sightF1, 3),
      Precision: ({ precision }) => withError(precision, 3),
      Recall: ({ recall }) => withError(recall, 3),
      Stops: ({ stopCount }) => stopCount!.mean.toFixed(1),
      'At stops': ({ stayShare }) => `${Math.round(100 * stayShare!.mean)}%`,
      'Gain/min': ({ netGain }) => perMinute(netGain),
    }),
    remarks: [
      "BL1 picks spots at random, and PR2 is the paper's method. A stop matches a place within 20 m, or at a sight's scale 60 m. ± is one standard error.",
      `Default less PR2, walk by walk: F1 ${withError(f1OverPaper, 3)}, gain per minute ${perMinute(netGainOverPaper)}.`,
      `Default less BL1: F1 ${withError(f1OverRandom, 3)}.`,
    ],
  };
}

function sightTimesSection(scores: SightTimeScores): Section {
  const { visitCount, plannedError, scaledError, constantError, rankCorrelation } = scores;
  return {
    title: `Time at a sight: ${visitCount} visits that are in both the real and the planned walk`,
    rows: [
      ['Prediction', 'Error'],
      ['The planned time', withError(plannedError, 2)],
      ['The same, scaled on the other folds', withError(scaledError, 2)],
      ['A constant from the other folds', withError(constantError, 2)],
    ],
    remarks: [
      `The error is the mean of |ln(predicted / real)|. Planned and real times have a rank correlation of ${rankCorrelation?.toFixed(2) ?? UNKNOWN}.`,
    ],
  };
}

function paperSections(reproduction: Reproduction): Section[] {
  const { model, correlations } = reproduction;
  const tableOne = {
    Photos: model!.photoCount,
    Users: model!.photographerCount,
    'Photos/user': Math.round(model!.photoCount / model!.photographerCount),
    Trips: model!.tripCount,
    'Micro-POIs': model!.microPoiCount,
    Spots: model!.spotCount,
    'Mean trip (s)': model!.meanTripDuration ? Math.round(toSeconds(model!.meanTripDuration)) : UNKNOWN,
    'Mean R²': model!.meanRSquared?.toFixed(2) ?? UNKNOWN,
  };
  return [
    {
      title: 'Table I: the data',
      rows: [Object.keys(tableOne), Object.values(tableOne).map((value) => value.toLocaleString('en'))],
      remarks: [],
    },
    ...(reproduction.tripCount > 0 ? groundTruthSections(reproduction) : []),
    {
      title: 'Rank correlations over spots',
      rows: [
        ['Between', 'Spearman', 'Spots'],
        ...correlations.map(({ name, coefficient, spotCount }) => [
          name,
          coefficient?.toFixed(2) ?? UNKNOWN,
          `${spotCount}`,
        ]),
      ],
      remarks: [],
    },
  ];
}

function groundTruthSections(reproduction: Reproduction): Section[] {
  const { methods, rule, tripCount, gainSquaredError } = reproduction;
  const quality = rule!.minQuality === undefined ? '' : `, with a quality above ${rule!.minQuality}`;
  return [
    {
      title: 'Table II: similarity to the ground truth, without the start and the end',
      rows: methodRows(
        methods,
        similarityColumns(({ similarities }) => similarities!),
      ),
      remarks: [
        `Ground truth: ${tripCount} trips of at least ${rule!.minSeconds / SECONDS_PER_MINUTE} minutes and ${rule!.minSpotCount} spots${quality}.`,
        'MS, ES and PS are the similarity of spots, edges and paths (equations 18 to 20), and SS is their mean.',
      ],
    },
    {
      title: "Table II: with the start and the end, as the paper's figures are",
      rows: methodRows(
        methods,
        similarityColumns(({ similaritiesWithEnds }) => similaritiesWithEnds!),
      ),
      remarks: [],
    },
    {
      title: 'Table II: gain and time',
      rows: methodRows(methods, {
        'Gain/min': ({ netGain }) => perMinute(netGain),
        'Gain/walk': ({ totalGain }) => withError(totalGain, 1),
        'Stay/travel': ({ stayToTravelRatio }) => withError(stayToTravelRatio, 2),
        Stops: ({ stopCount }) => stopCount!.mean.toFixed(1),
        'Time (ms)': ({ planningSeconds }) => withError(planningSeconds, 1, 1000),
        Settings: ({ description }) => description,
      }),
      remarks: [
        `The real trips' stay/travel is ${withError(reproduction.observedStayToTravelRatio, 2)}.`,
        `At their own spots they would gain ${perMinute(reproduction.netGainWithOptimalStays)} a minute with optimal stays, and ${perMinute(reproduction.netGainWithMeanStays)} with mean stays.`,
        `The mean squared error of their predicted gain per second is ${gainSquaredError?.mean.toExponential(1) ?? UNKNOWN}.`,
      ],
    },
  ];
}

type Columns = Record<string, (scores: MethodScores) => string>;

function similarityColumns(pick: (scores: MethodScores) => Similarities): Columns {
  const column = (key: keyof Similarities) => (scores: MethodScores) => withError(pick(scores)[key], 2);
  return {
    MS: column('microPoi'),
    ES: column('edge'),
    PS: column('path'),
    SS: column('score'),
    'Spot recall': column('microPoiRecall'),
    'Edge recall': column('edgeRecall'),
  };
}

function methodRows(methods: MethodScores[], columns: Columns): string[][] {
  return [
    ['Method', ...Object.keys(columns)],
    ...methods.map((scores) => [scores.method, ...Object.values(columns).map((cell) => cell(scores))]),
  ];
}

function perMinute(perSecond: Estimate | undefined): string {
  return withError(perSecond, 3, SECONDS_PER_MINUTE);
}

function withError(value: Estimate | undefined, digits: number, scale = 1): string {
  if (!value) return UNKNOWN;
  const known = value.standardError === undefined ? [value.mean] : [value.mean, value.standardError];
  return known.map((part) => (scale * part).toFixed(digits)).join(' ± ');
}
