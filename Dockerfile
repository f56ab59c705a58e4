# One image for every service and for the command: `docker run forage serve --role planner`.
# test/deploy runs these steps without Docker, so a RUN may use only paths under its WORKDIR.
ARG NODE_IMAGE=node:24-slim

# On the target's platform, because the bundle takes ONNX Runtime's binaries for the platform that builds it.
FROM ${NODE_IMAGE} AS build
WORKDIR /source
COPY . .
RUN npm run setup

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /app
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY patches patches
RUN npm run pnpm -- install --filter forage --prod --frozen-lockfile --ignore-scripts
# libsql does not say which libc each of its binaries is for.
RUN rm -rf node_modules/.pnpm/@libsql+*-musl@* && find node_modules -xtype l -delete
RUN mkdir empty

FROM ${NODE_IMAGE}
WORKDIR /app
COPY package.json LICENSE ./
COPY --from=dependencies /app/node_modules node_modules
COPY --from=dependencies --chown=1000:1000 /app/empty /var/lib/forage
COPY --from=build /source/dist dist
ENV NODE_ENV=production FORAGE_DATA=/var/lib/forage/data FORAGE_MODEL_FOLDER=/var/lib/forage/models
# Left to itself, glibc raises this to 32 MiB, and then keeps much of a build's memory after it ends.
ENV MALLOC_MMAP_THRESHOLD_=262144
USER 1000:1000
ENTRYPOINT ["node", "/app/dist/forage.js"]
CMD ["serve"]
