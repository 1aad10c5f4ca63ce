ARG BASE=node:24-slim

FROM ${BASE} AS build
# For better-sqlite3, where no prebuilt binary fits.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev

FROM ${BASE}
ENV NODE_ENV=production DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node /data && chmod +x dist/server/main.js \
  && ln -s /app/dist/server/main.js /usr/local/bin/gridhall
USER node
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["gridhall"]
CMD ["serve"]
