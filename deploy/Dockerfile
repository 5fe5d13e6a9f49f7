# Make the password and set up Caddy as docs/hosting.md says. Then, from the project's root:
#
#   chown 1000 /etc/rushambo/password    # the container's user
#   docker build -f deploy/Dockerfile -t rushambo .
#   docker run -d --name rushambo --restart always -p 127.0.0.1:7654:7654 \
#     -v rushambo:/data -v /etc/rushambo/password:/run/secrets/password:ro rushambo
#
# Keep the 127.0.0.1, so that only Caddy can reach the container. Flags after the image's name replace --password-file.
ARG BASE=docker.io/library/node:24-slim

FROM $BASE AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts
RUN npm install --global --prefix /opt/rushambo --ignore-scripts ./rushambo-*.tgz

FROM $BASE
COPY --from=build /opt/rushambo /opt/rushambo
ENV PATH=/opt/rushambo/bin:$PATH RUSHAMBO_HOME=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7654
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7654/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# A proxy reaches a container from a private address, so only those are believed about who the player is.
ENTRYPOINT ["rushambo", "serve", "--host", "0.0.0.0", "--trust-proxy", "uniquelocal"]
CMD ["--password-file", "/run/secrets/password"]
