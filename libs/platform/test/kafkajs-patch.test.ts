import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import { expect, test } from 'vitest';

test('an idle Kafka connection sets no timer, as our patch of kafkajs makes it', () => {
  const queue = new RequestQueue({});
  queue.scheduleCheckPendingRequests();
  expect(queue.throttleCheckTimeoutId).toBeNull();
});
