version: v2
clean: true
plugins:
  - local: protoc-gen-ts_proto
    out: libs/api/src/generated
    strategy: all
    include_imports: true
    opt:
      - comments=true
      - env=node
      - esModuleInterop=true
      - exportCommonSymbols=false
      - importSuffix=.ts
      - outputJsonMethods=false
      - outputServices=generic-definitions
      - outputTypeAnnotations=static-only
      - removeEnumPrefix=true
      - unrecognizedEnum=false
      - useExactTypes=false
