import { ROUTES } from '@forage/api';
import { Module } from '@nestjs/common';
import { proxyController } from './proxy.controller.ts';

@Module({ controllers: ROUTES.map(({ api }) => proxyController(api)) })
export class ProxyModule {}
