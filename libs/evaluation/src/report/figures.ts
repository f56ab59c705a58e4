import type { CurvePoint, Estimate, Evaluation, Reproduction } from '@forage/api';
import { agreementChart, barChart, lineChart } from './charts.ts';
import { SECONDS_PER_MINUTE } from './summary.ts';

const GAIN_PER_MINUTE = 'gain per minute';

export interface Figure {
  caption: string;
  svg: string;
}

/** Those that there is data for. */
export function figuresOf({ methods, reproduction }: Evaluation): Figure[] {
  const match = methods.length > 0 && {
    caption: 'How well planned walks match held-out ones, with one standard error.',
    svg: barChart(
      methods.map(({ method, f1 }) => [method, f1!]),
      { x: 'method', y: 'F1' },
    ),
  };
  return [match, ...(reproduction ? paperFigures(reproduction) : [])].filter((figure) => !!figure);
}

function paperFigures(reproduction: Reproduction): (Figure | false | undefined)[] {
  const { methods, gainCurve, gainPredictions, variedStays, paperPlanningSeconds, defaultPlanningSeconds } =
    reproduction;
  const { netGainWithOptimalStays: optimal, netGainWithMeanStays: usual } = reproduction;
  return [
    methods.length > 0 && {
      caption: 'Table II: the mean of the three similarities, without the start and the end.',
      svg: barChart(
        methods.map(({ method, similarities }) => [method, similarities!.score!]),
        { x: 'method', y: 'SS' },
      ),
    },
    gainCurve.length > 0 && {
      caption: "Figures 3 and 4: the spots' mean gain curve, with their standard deviation.",
      svg: lineChart(
        { 'All spots': gainCurve.map((point) => ({ ...point, x: point.x / SECONDS_PER_MINUTE })) },
        { x: 'minutes since the first photo', y: 'gain' },
      ),
    },
    gainPredictions.length > 0 && {
      caption: "Each ground-truth trip's net gain, as predicted from its stays and as observed.",
      svg: agreementChart(
        gainPredictions.map(({ observed, predicted }) => [
          SECONDS_PER_MINUTE * observed,
          SECONDS_PER_MINUTE * predicted,
        ]),
        { x: `observed ${GAIN_PER_MINUTE}`, y: `predicted ${GAIN_PER_MINUTE}` },
      ),
    },
    optimal &&
      usual && {
        caption: "Figure 9: net gain at the ground-truth trips' own spots.",
        svg: barChart(
          [
            ['optimal', perMinute(optimal)],
            ['mean', perMinute(usual)],
          ],
          { x: 'stays', y: GAIN_PER_MINUTE },
        ),
      },
    variedStays.length > 0 && {
      caption: 'Figure 10: net gain when every stay is changed, with the standard deviation over walks.',
      svg: lineChart(
        { PR2: scaled(variedStays, SECONDS_PER_MINUTE) },
        { x: 'change in stays (%)', y: GAIN_PER_MINUTE },
      ),
    },
    paperPlanningSeconds.length > 0 && {
      caption: 'Figure 11: time from request to answer, on the machine that ran this evaluation.',
      svg: lineChart(
        { Default: scaled(defaultPlanningSeconds, 1000), PR2: scaled(paperPlanningSeconds, 1000) },
        { x: 'stops', y: 'milliseconds' },
      ),
    },
  ];
}

function perMinute({ mean, standardError = 0 }: Estimate): Estimate {
  return { mean: SECONDS_PER_MINUTE * mean, standardError: SECONDS_PER_MINUTE * standardError };
}

function scaled(points: CurvePoint[], factor: number): CurvePoint[] {
  return points.map(({ x, mean, deviation }) => ({ x, mean: factor * mean, deviation: factor * deviation }));
}
