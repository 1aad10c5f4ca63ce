ARG BASE=node:24-slim

FROM ${BASE} AS modules
# For better-sqlite3, where no prebuilt binary fits.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && npm rebuild better-sqlite3 \
  && cd node_modules/better-sqlite3 \
  && rm -rf deps build/Release/obj* build/Release/*.a

FROM ${BASE} AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && chmod -R a+rX dist package.json && chmod a+x dist/server/main.js

FROM ${BASE}
# SQLITE_TMPDIR, because with a read-only root the volumes are the only places to write.
ENV NODE_ENV=production DATA_DIR=/data SQLITE_TMPDIR=/data container=oci
COPY --from=modules /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/dist /app/dist
# Open to all, so that a new volume suits whichever uid the container is given.
RUN install -d -o node -g node -m 777 /data /backups \
  && ln -s /app/dist/server/main.js /usr/local/bin/gridhall
# The user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["gridhall", "healthcheck"]
ENTRYPOINT ["gridhall"]
CMD ["serve"]
