FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm run setup
COPY . .
RUN npm run build:package

FROM node:24-bookworm-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY scripts/cli/cauce.js scripts/cli/
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node

ENV HOST=0.0.0.0 PORT=3000 CAUCE_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "scripts/cli/cauce.js"]
CMD ["start"]
