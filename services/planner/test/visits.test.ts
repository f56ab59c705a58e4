import { Indoors, NameSource, NoticeKind, ReasonKind, Strategy, toSeconds } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { at, idsOf, minutes, noticesOf, plannerOn, staysOf } from './support.ts';

const sightsOf = (walk) => walk.stops.map(({ sightId }) => sightId);
const clock = (time: string, day = 1) => new Date(`2027-05-0${day}T${time}+02:00`);
const around = (sight: string, east: number, popularities: number[]) =>
  popularities.map((popularity, view) => ({
    id: `${sight}${view}`,
    sight,
    popularity,
    east: east + 90 * Math.sin(view * 1.3),
    north: 90 * Math.cos(view * 1.3),
    bearing: (180 + (view * 1.3 * 180) / Math.PI) % 360,
  }));
const TOWN = {
  spots: [
    ...around('dom', 200, [1, 0.6, 0.5, 0.4]),
    ...around('gate', -200, [0.6, 0.3]),
    ...around('park', 700, [0.2, 0.2, 0.2]),
    { id: 'nave', sight: 'dom', east: 200, popularity: 0.5, inside: true, hours: '10:30-17:00' },
    { id: 'choir', sight: 'dom', east: 220, popularity: 0.4, inside: true, hours: '10:30-17:00' },
    { id: 'door', sight: 'museum', east: 0, north: -200, popularity: 0.1 },
  ],
  sights: {
    dom: { displayName: 'Großer Dom', location: at(200), insideDuration: minutes(19), entryFee: true },
    gate: { displayName: "St Mary's Gate", location: at(-200) },
    park: { displayName: "St Mary's Park", popularity: 0.6 },
    museum: { displayName: 'Musée', insideDuration: minutes(44), entryHours: 'Tu-Su 10:00-18:00' },
  },
};
const town = plannerOn(TOWN);

describe('sights', () => {
  test('a walk of few stops takes each great sight once, and a long one adds views', async () => {
    const short = await town.plan({ duration: minutes(180), maxStopCount: 3, indoors: Indoors.NEVER });
    expect(sightsOf(short).sort()).toEqual(['dom', 'gate', 'park']);
    expect(idsOf(short)).toEqual(expect.arrayContaining(['dom0', 'gate0']));
    const long = await town.plan({ duration: minutes(240) });
    expect(sightsOf(long).filter((id) => id === 'dom').length).toBeGreaterThan(2);
    expect(long.stops.map(({ visitReason }) => visitReason!.kind)).toContain(ReasonKind.ANOTHER_VIEW);
  });

  test('a stop says what to photograph and which way to face', async () => {
    const { stops } = await town.plan({ requiredSpotIds: ['dom0'], maxStopCount: 1 });
    expect(stops).toMatchObject([
      { displayName: 'Großer Dom', bearingDegrees: 180, subject: 'Großer Dom, 90 m to the south' },
    ]);
  });

  test('a stop within a park is not said to look at it from afar', async () => {
    const { plan } = plannerOn({
      spots: [{ id: 'lawn', sight: 'park', east: 100, vantage: '600 m to the west' }],
      sights: { park: { displayName: 'Stadtpark', location: at(700) } },
    });
    expect((await plan({})).stops).toMatchObject([
      { subject: 'Stadtpark, at a place 600 m to the west of its middle' },
    ]);
  });

  test('a stay is as many times longer as people spend at the sight', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'a', sight: 'quick', east: 100 },
        { id: 'b', sight: 'slow', east: 300 },
      ],
      sights: {
        quick: { outsideDuration: minutes(3), meanViewCount: 1 },
        slow: { outsideDuration: minutes(12), meanViewCount: 2 },
      },
    });
    const walk = await plan({ duration: { seconds: 1300 }, end: at(399.5) });
    expect(staysOf(walk)).toEqual([expect.closeTo(300, -1), expect.closeTo(600, -1)]);
  });

  test('pinning a stop never cuts its stay', async () => {
    const walk = await town.plan();
    for (const { spotId, stayDuration } of walk.stops) {
      const pinned = await town.plan({ requiredSpotIds: [spotId] });
      const stay = staysOf(pinned)[idsOf(pinned).indexOf(spotId)];
      expect(stay).toBeGreaterThanOrEqual(0.9 * toSeconds(stayDuration));
    }
  });

  test.each(['park', 'ST MARYS PARK', 'marys park'])(
    '%s requires the park, or avoids all of it',
    async (name) => {
      expect(sightsOf(await town.plan({ requiredSpotIds: [name], duration: minutes(30) }))).toContain('park');
      expect(sightsOf(await town.plan({ avoidedSpotIds: [name], duration: minutes(240) }))).not.toContain(
        'park',
      );
    },
  );

  test.each([{ hidden: true }, { openingHours: 'off' }])('a sight with %j gives no stop', async (edit) => {
    const { plan } = plannerOn({ ...TOWN, sights: { dom: edit } });
    expect(sightsOf(await plan({ duration: minutes(240) }))).not.toContain('dom');
    await expect(plan({ requiredSpotIds: ['dom'] })).rejects.toMatchObject({ field: 'required_spot_ids' });
  });

  test('a name that fits several sights is a question, and one that fits none is named', async () => {
    await expect(town.plan({ requiredSpotIds: ["St Mary's"] })).rejects.toMatchObject({
      reason: 'AMBIGUOUS_SIGHT',
      message: expect.stringMatching(/\(gate\).*\(park\)/),
    });
    const { notices } = await town.plan({ avoidedSpotIds: ['Castle'] });
    expect(notices.find(({ kind }) => kind === NoticeKind.UNKNOWN_SPOTS)!.message).toContain('"Castle"');
  });

  test('a description that mentions a sight does not stand for it', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'a', sight: 'tower', east: 100 },
        { id: 'b', sight: 'corner', east: 300 },
      ],
      sights: {
        tower: { displayName: 'Leaning Tower' },
        corner: { displayName: '200 m east of Leaning Tower', nameSource: NameSource.DESCRIPTION },
      },
    });
    expect(idsOf(await plan({ avoidedSpotIds: ['tower!'] }))).toEqual(['b']);
  });
});

describe('going inside', () => {
  const insideOf = (walk) => walk.stops.filter(({ inside }) => inside);

  test('is one stop, within its hours, that takes as long as a visit and says so', async () => {
    const visits = insideOf(await town.plan({ duration: minutes(180) }));
    expect(visits).toMatchObject([
      { spotId: 'nave', stayDuration: minutes(20), needsTicket: true, closeTime: clock('17:00') },
    ]);
    expect(visits[0].arriveTime >= clock('10:30')).toBe(true);
  });

  test('the hours for going inside leave the outside open', async () => {
    const walk = await town.plan({ localStartTime: '2027-05-01T19:00', requiredSpotIds: ['dom'] });
    expect(sightsOf(walk)).toContain('dom');
    expect(insideOf(walk)).toEqual([]);
  });

  describe('without known hours', () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'hall', sight: 'library', east: 100, inside: true },
        { id: 'steps', sight: 'library', east: 60, popularity: 0.8 },
        { id: 'crypt', sight: 'crypt', east: -100, popularity: 0.8, inside: true },
      ],
    });
    const evening = { localStartTime: '2027-05-01T19:00' };

    test('is offered from 10:00 to 17:00, and claims no closing time', async () => {
      const visits = insideOf(await plan({ localStartTime: '2027-05-01T09:30', duration: minutes(90) }));
      expect(visits.map(({ closeTime }) => closeTime)).toEqual([undefined, undefined]);
      expect(visits[0].arriveTime >= clock('10:00')).toBe(true);
      const walk = await plan(evening);
      expect(idsOf(walk)).toEqual(['steps']);
      expect(walk.omissions[0].reason!.message).toMatch(/^its hours are not known/);
    });

    test('is offered later only to whoever asks for that very place', async () => {
      const insideWith = async (id: string) =>
        idsOf({ stops: insideOf(await plan({ ...evening, requiredSpotIds: [id] })) });
      expect(await insideWith('library')).toEqual([]);
      expect(await insideWith('hall')).toEqual(['hall']);
      expect(await insideWith('crypt')).toEqual(['crypt']);
    });
  });

  test('takes no second stop at a sight from a walk of few stops', async () => {
    const { plan } = plannerOn({
      spots: [
        { id: 'nave', sight: 'dom', east: 200, inside: true },
        { id: 'front', sight: 'dom', east: 120, popularity: 0.6 },
        { id: 'gate', east: -100, popularity: 0.3 },
      ],
    });
    expect(idsOf(await plan({ maxStopCount: 2, duration: minutes(180) })).sort()).toEqual(['front', 'gate']);
  });

  test('a visitor can stay outside', async () => {
    expect(insideOf(await town.plan({ duration: minutes(180), indoors: Indoors.NEVER }))).toEqual([]);
    await expect(town.plan({ indoors: Indoors.NEVER, requiredSpotIds: ['nave'] })).rejects.toMatchObject({
      field: 'indoors',
    });
  });

  test('a wet day adds a museum in which nobody placed a photo, unless it is closed', async () => {
    const wet = { duration: minutes(120), indoors: Indoors.PREFERRED };
    expect(sightsOf({ stops: insideOf(await town.plan(wet)) }).sort()).toEqual(['dom', 'museum']);
    const monday = await town.plan({ ...wet, localStartTime: '2027-05-03T10:00' });
    expect(sightsOf({ stops: insideOf(monday) })).toEqual(['dom']);
    const night = await town.plan({ ...wet, localStartTime: '2027-05-01T20:00' });
    expect(noticesOf(night)).toContain(NoticeKind.NOTHING_INDOORS);
  });

  test("an operator's time for a visit is kept to the second", async () => {
    const sights = { ...TOWN.sights, dom: { ...TOWN.sights.dom, visitDuration: minutes(35) } };
    const walk = await plannerOn({ ...TOWN, sights }).plan({ duration: minutes(240) });
    expect(insideOf(walk)).toMatchObject([{ stayDuration: minutes(35) }]);
  });
});

describe.each([Strategy.OPTIMAL, Strategy.PAPER])('breaks under strategy %i', (strategy) => {
  const lunch = { location: at(400, 200), localTime: '12:30', duration: minutes(60), displayName: 'Lunch' };
  const plan = (fields) => town.plan({ strategy, duration: minutes(300), ...fields });

  test('are kept to the second, and count as no stop', async () => {
    const walk = await plan({ breaks: [lunch], maxStopCount: 2 });
    expect(walk.stops).toHaveLength(3);
    expect(walk.stops.find(({ fixed }) => fixed)).toMatchObject({
      displayName: 'Lunch',
      location: lunch.location,
      arriveTime: clock('12:30'),
      stayDuration: minutes(60),
    });
  });

  test('a booked visit is the only one inside its sight', async () => {
    const walk = await plan({ breaks: [{ sight: 'Großer Dom', localTime: '11:00' }] });
    expect(walk.stops.filter(({ inside }) => inside)).toMatchObject([
      { fixed: true, sightId: 'dom', arriveTime: clock('11:00'), stayDuration: minutes(19) },
    ]);
  });

  test('a train is caught', async () => {
    const walk = await plan({ duration: undefined, end: at(900), localEndTime: '10:47' });
    expect(walk.endTime! <= clock('10:47')).toBe(true);
    expect(walk.stops.length).toBeGreaterThan(0);
  });

  test.each([
    [[{ ...lunch, localTime: '14:30' }], 'BREAK_OUTSIDE_WALK', 'breaks[0].local_time', '10:00 to 15:00'],
    [[{ ...lunch, localTime: '2027-04-30T12:30' }], 'BREAK_OUTSIDE_WALK', 'breaks[0].local_time', 'date'],
    [[{ ...lunch, localTime: '10:05' }], 'BREAK_UNREACHABLE', 'breaks[0]', '3 min after 10:05'],
    [[{ ...lunch, localTime: '13:58' }], 'BREAK_UNREACHABLE', 'breaks[0]', 'reach the end 6 min after'],
    [[{ ...lunch, localTime: '13:00' }, lunch], 'BREAK_UNREACHABLE', 'breaks[0]', '30 min after 13:00'],
    [[{ sight: 'dom', localTime: '10:15' }], 'BREAK_CLOSED', 'breaks[0].local_time', 'not open'],
    [[{ sight: 'Castle', localTime: '11:00' }], 'SPOT_NOT_FOUND', 'breaks[0].sight', 'Castle'],
    [[{ ...lunch, localTime: 'noon' }], 'INVALID_BREAK', 'breaks[0].local_time', '09:30'],
    [[{ ...lunch, duration: undefined }], 'INVALID_BREAK', 'breaks[0].duration', 'how long'],
    [[{ ...lunch, sight: 'dom' }], 'INVALID_BREAK', 'breaks[0].location', 'either'],
  ])('what cannot be met names the part to change: %#', async (breaks, reason, field, words) => {
    await expect(plan({ breaks })).rejects.toMatchObject({
      reason,
      field,
      message: expect.stringContaining(words),
    });
  });
});

describe('several days', () => {
  const quarters = { north: [0, 900], east: [900, -400], west: [-900, -400] };
  const spots = Object.entries(quarters).flatMap(([name, [east, north]]) =>
    [1, 0.7, 0.5, 0.3, 0.2].map((popularity, rank) => ({
      id: `${name}${rank}`,
      popularity,
      east: east + 150 * Math.cos(1.26 * rank),
      north: north + 150 * Math.sin(1.26 * rank),
      hours: name === 'east' && rank === 0 ? 'Mo 09:00-18:00' : undefined,
    })),
  );
  const { plan } = plannerOn({ spots });
  const daysOf = async (fields) => {
    const walk = await plan({ dayCount: 3, duration: minutes(120), ...fields });
    return [walk, ...walk.laterDays];
  };
  const quartersOf = (walk) => [
    ...new Set(
      idsOf(walk)
        .filter(Boolean)
        .map((id) => id.slice(0, -1)),
    ),
  ];

  test('each has a neighborhood, on a day when its best is open, and nothing comes twice', async () => {
    const days = await daysOf({});
    expect(days.map(({ startTime }) => startTime)).toEqual([1, 2, 3].map((day) => clock('10:00', day)));
    expect(days.map((day) => quartersOf(day).join()).sort()).toEqual(['east', 'north', 'west']);
    expect(idsOf(days[2])).toContain('east0');
    expect(new Set(days.flatMap(idsOf)).size).toBe(days.flatMap(idsOf).length);
  });

  test('a break with a date draws its neighborhood to that day, and one without comes daily', async () => {
    const ticket = { location: at(-900, -400), localTime: '2027-05-02T11:00', duration: minutes(10) };
    const coffee = { location: at(0), localTime: '10:00', duration: minutes(5) };
    const days = await daysOf({ breaks: [ticket, coffee] });
    expect(days.map(({ stops }) => stops.filter(({ fixed }) => fixed).length)).toEqual([1, 2, 1]);
    expect(quartersOf(days[1])).toEqual(['west']);
  });

  test('required spots that fit no one day are spread', async () => {
    const requiredSpotIds = ['north4', 'east4', 'west4', 'east0'];
    const days = await daysOf({ requiredSpotIds, duration: minutes(60) });
    expect(days.flatMap(idsOf)).toEqual(expect.arrayContaining(requiredSpotIds));
  });

  test('the start keeps its time of day across a clock change', async () => {
    const days = await daysOf({ localStartTime: '2027-03-27T10:00', dayCount: 2 });
    expect(days[1].startTime).toEqual(new Date('2027-03-28T10:00+02:00'));
  });

  test('what no day can meet is refused', async () => {
    await expect(daysOf({ dayCount: 2, requiredSpotIds: ['east0'] })).rejects.toMatchObject({
      reason: 'REQUIRED_SPOT_CLOSED',
    });
    await expect(daysOf({ dayCount: 8 })).rejects.toMatchObject({ field: 'day_count' });
  });
});
