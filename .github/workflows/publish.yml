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

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # the release branches, and the release with its tarballs
      id-token: write # provenance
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

      - run: npx -y pnpm@12 release:pack

      - name: Push the release branches
        run: |
          npx -y pnpm@12 release:refs
          git push origin 'refs/heads/release/*:refs/heads/release/*'

      - name: Attach the tarballs to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes release/*.tgz

      - name: Publish to npm with provenance
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for tarball in ./release/*.tgz; do
            package=$(tar -xzOf "$tarball" package/package.json | jq -r '"\(.name)@\(.version)"')
            # A second run finishes what a failed one left.
            npm view "$package" version >/dev/null 2>&1 || npm publish "$tarball" --provenance
          done
