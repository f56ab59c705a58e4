version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENTS]
      # Google's AIPs return the resource itself, often from several methods.
      except: [RPC_REQUEST_RESPONSE_UNIQUE, RPC_RESPONSE_STANDARD_NAME]
  # Imports come from npm packages, so that building needs no schema registry.
  - path: node_modules/google-proto-files
    includes: [node_modules/google-proto-files/google/rpc, node_modules/google-proto-files/google/type]
    lint:
      ignore: [node_modules/google-proto-files]
  - path: node_modules/grpc-health-check/proto
    lint:
      ignore: [node_modules/grpc-health-check/proto]
