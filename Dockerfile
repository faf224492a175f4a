ARG GO_IMAGE=golang:1.26
FROM ${GO_IMAGE} AS build
ARG GOPROXY
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /out/hanoi ./cmd/hanoi && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/hanoi /hanoi
# A new volume takes this folder's owner.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The database and an optional config.toml are found in the working folder, and the demo needs one to write in.
WORKDIR /data
ENV TMPDIR=/data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/hanoi", "health"]
ENTRYPOINT ["/hanoi"]
CMD ["serve"]
