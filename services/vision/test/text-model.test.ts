import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readVisionSettings } from '../src/settings.ts';
import { TextModel } from '../src/text/text-model.ts';
import { newFolder } from './support.ts';

test('once the model could not be fetched, texts do not wait for the next attempt', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let isSilent = false;
  const hub = createServer((_, response) => isSilent || response.writeHead(503).end());
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  const environment = { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, HF_HOME: newFolder() };
  const model = new TextModel(readVisionSettings({}, environment), { onProgress() {} }, { warn() {} });
  onTestFinished(() => {
    model.onModuleDestroy();
    hub.close().closeAllConnections();
    vi.useRealTimers();
  });
  const embed = () => model.embed({ texts: ['tree'], mayFetch: true });
  expect(await embed()).toEqual({ texts: [], modelId: '' });

  isSilent = true;
  vi.advanceTimersByTime(10_000);
  const askedAgain = once(hub, 'request');
  expect(await embed()).toEqual({ texts: [], modelId: '' });
  await askedAgain;
});
