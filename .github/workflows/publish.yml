name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # the release branches, and the release with its tarballs
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # each release branch grows from its last commit
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false

      - name: Check that the tag names the packages' version
        run: |
          version=$(jq -r .version packages/gate-core/package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The packages are at $version. Run 'changeset version', commit, and tag that commit."
            exit 1
          fi

      - run: npx -y pnpm@12 install --frozen-lockfile
      - run: npx -y pnpm@12 release:pack

      - name: Push the release branches
        run: |
          npx -y pnpm@12 release:refs
          git push origin 'refs/heads/release/*:refs/heads/release/*'

      - name: Attach the tarballs to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes release/*.tgz

      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: release/*.tgz
          overwrite: true

  # npm trusts this workflow by its file name. The job stands apart, so that none of the project's
  # dependencies runs with the right to publish.
  npm:
    needs: release
    runs-on: ubuntu-latest # npm accepts no self-hosted runner
    timeout-minutes: 10
    permissions:
      id-token: write # trusted publishing and provenance
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: tarballs
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "npm@^11.5.1" # the first with trusted publishing

      - name: Publish to npm with provenance
        run: |
          for tarball in ./*.tgz; do
            package=$(tar -xzOf "$tarball" package/package.json | jq -r '"\(.name)@\(.version)"')
            # A second run finishes what a failed one left.
            npm view "$package" version >/dev/null 2>&1 || npm publish "$tarball" --provenance
          done

  # ClawHub lists plugins, so gate-core, a library, goes to npm alone. A tag needs a token there:
  # its trusted publishing accepts only a workflow that was started by hand.
  clawhub:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 40 # ClawHub's security checks may take 30
    strategy:
      fail-fast: false # a second run of the failed jobs then publishes only what is missing
      matrix:
        plugin: [triage-gate, participation-gate, router-bridge]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: |
            .ci
            tools/release
      - uses: actions/download-artifact@v5
        with:
          name: tarballs
          path: release
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install the version of clawhub that the tests use
        run: npm install --global --ignore-scripts "clawhub@$(jq -r .devDependencies.clawhub tools/release/package.json)"

      - name: Publish to ClawHub
        env:
          CLAWHUB_TOKEN: ${{ secrets.CLAWHUB_TOKEN }}
          PLUGIN: ${{ matrix.plugin }}
        run: bash .ci/publish-to-clawhub ./release/openclaw-gates-"$PLUGIN"-*.tgz
