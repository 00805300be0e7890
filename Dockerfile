# For grading on macOS and Windows, which have no sandbox of their own. See docs/sandbox.md.
FROM node:20-bookworm-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends openjdk-17-jdk-headless \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner node /opt/gradehound /class

# Root has no use here: a container's root may not mount, and a plain user can in a namespace of its own.
USER node
WORKDIR /opt/gradehound
COPY --chown=node . .
# The check compiles the Java runner into the image.
RUN npm ci && node dist/gradehound.js check squirrel reference/squirrel/java

WORKDIR /class
ENTRYPOINT ["node", "/opt/gradehound/dist/gradehound.js"]
CMD ["--help"]
