# For grading on macOS and Windows, which have no sandbox of their own. See docs/sandbox.md.
# An assignment that sets "releases" is matched with --build-arg JAVA=21 --build-arg NODE=22.
ARG JAVA=25
ARG NODE=24

FROM eclipse-temurin:${JAVA}-jdk AS jdk

FROM node:${NODE}-bookworm-slim
COPY --from=jdk /opt/java/openjdk /opt/java/openjdk
ENV JAVA_HOME=/opt/java/openjdk
RUN apt-get update && apt-get install --yes --no-install-recommends python3 python3-pytest && rm -rf /var/lib/apt/lists/*
RUN install --directory --owner node /opt/gradehound /class

# Root has no use here: a container's root may not mount, and a plain user can in a namespace of its own.
USER node
WORKDIR /opt/gradehound
COPY --chown=node . .
# The check compiles the Java runner into the image.
RUN npm ci && node dist/gradehound.js check squirrel reference/squirrel/java

WORKDIR /class
ENTRYPOINT ["node", "/opt/gradehound/dist/gradehound.js"]
CMD ["--help"]
