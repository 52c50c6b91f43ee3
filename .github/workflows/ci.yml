name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

# The runs of a branch go one at a time, so they finish in the order of their commits.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 60
    env:
      SANDTABLE_CACHE: /var/cache/sandtable
      SANDTABLE_PUBLIC_URL: ${{ vars.SANDTABLE_PUBLIC_URL }}
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends ca-certificates git
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ${{ env.SANDTABLE_CACHE }}/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: .ci/run
      - name: Make the archives
        run: |
          ./dev exec cpack --config build/native/CPackConfig.cmake -B build/archives
          ./dev exec cpack --config build/web/CPackConfig.cmake -B build/archives
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build/archives/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: See that no later commit has come, as it has when an old run is repeated
        id: newest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          commit=$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
      - id: deploy
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives
      - name: Attach the archives
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.tar.gz --clobber
