# Not tested with a container engine; see docs/deployment.md.
# Debian and not Alpine, because ONNX Runtime is built for glibc.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
# No dependency needs its install script, and ONNX Runtime's would fetch CUDA libraries.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# The image holds what the npm package holds, with the dependencies of the lock file.
RUN npm pack --pack-destination /tmp \
  && mkdir /app \
  && tar -xzf /tmp/clauseway-*.tgz -C /app --strip-components 1 \
  && cp package-lock.json /app
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/clauseway.js /usr/local/bin/clauseway \
  && install -d -o node -g node -m 700 /data /models
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data MODEL_CACHE_DIR=/models
USER node
WORKDIR /data
VOLUME ["/data", "/models"]
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["clauseway"]
CMD ["serve"]
