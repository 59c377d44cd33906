name: Test

on:
  push:
    # Pushes to main are tested by the workflow that publishes them, which calls this one.
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # Ubuntu keeps Chrome's sandbox from using namespaces unless this is off.
      - run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
        env:
          FLAGSTONE_THOROUGH: 1
