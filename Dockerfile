FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
# With it, a Word file or deck that becomes a PDF keeps its own layout. It adds several hundred megabytes.
ARG LIBREOFFICE=0
RUN if [ "$LIBREOFFICE" = 1 ]; then \
      apt-get update \
      && apt-get install -y --no-install-recommends libreoffice-writer libreoffice-impress fonts-noto-cjk fonts-liberation \
      && rm -rf /var/lib/apt/lists/*; \
    fi
COPY --from=build /tmp/octavo-*.tgz /tmp/
RUN npm install --global --no-audit --no-fund /tmp/octavo-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data /office
USER node
WORKDIR /office
ENV OCTAVO_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["octavo"]
CMD ["serve", "--host", "0.0.0.0", "--port", "3000", "--make-key"]
