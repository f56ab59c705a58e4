packages:
  - bench
  - cli
  - libs/*
  - services/*
  - test

# Every native dependency ships its binary in a registry package, so no install script has to run.
ignoreScripts: true
confirmModulesPurge: false
updateNotifier: false

catalog:
  '@bufbuild/protobuf': ^2.17.0
  '@grpc/grpc-js': ^1.14.7
  '@nestjs/common': ^12.6.0
  '@nestjs/core': ^12.6.0
  '@nestjs/microservices': ^12.6.0
  flatbush: ^4.9.0
  kdbush: ^4.1.0
  lru-cache: ^11.6.9
  mongodb: ^7.10.1
  prom-client: ^15.1.3
  reflect-metadata: ^0.2.2
  rxjs: ^7.8.2
  zod: ^4.6.7

# One protobufjs, the kept one. onnx-proto's generated code runs on either.
overrides:
  onnx-proto>protobufjs: ^7.6.6

# An idle kafkajs connection would otherwise set a timer about once a millisecond.
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
  # A damaged page header would otherwise make it loop for ever.
  hyparquet@1.35.0: patches/hyparquet@1.35.0.patch
  # Its stream would otherwise ignore pause(), so that a small file could fill the memory, and run half as fast.
  unbzip2-stream@1.4.3: patches/unbzip2-stream@1.4.3.patch
