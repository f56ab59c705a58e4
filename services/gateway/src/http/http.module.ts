import { Admission, CONFIG, LOGGER, Peers, provide } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { HttpController } from './http.controller.ts';
import { JsonApi } from './json-api.ts';

export { HttpController };
export { HTTP_SETTINGS } from './settings.ts';

@Module({
  providers: [
    provide(JsonApi, [Peers, Admission, Registry]),
    provide(HttpController, [JsonApi, CONFIG, LOGGER]),
  ],
})
export class HttpModule {}
