// node plan-walk.mjs HOST:PORT LAT LON
import { PlannerServiceDefinition, toDuration, toSeconds } from '@forage/api';
import { Connection } from '@forage/api/client';

const [address, latitude, longitude] = process.argv.slice(2);
if (!longitude) throw new Error('Give HOST:PORT, a latitude and a longitude.');

// A connection spreads its calls round-robin over every address of the name, such as a headless Service's
// pods, and tries a call up to four times while it is UNAVAILABLE.
const forage = new Connection(`dns:///${address}`, {
  headers: () => ({ authorization: `Bearer ${process.env.FORAGE_TOKEN}` }),
});

const walk = await forage.to(PlannerServiceDefinition).planWalk(
  {
    start: { latitude: Number(latitude), longitude: Number(longitude) },
    localStartTime: '10:00',
    duration: toDuration(3600),
  },
  { timeoutMs: 10_000 },
);
for (const stop of walk.stops) console.log(stop.spotId, toSeconds(stop.stayDuration));
forage.close();
