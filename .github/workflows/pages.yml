name: Dashboard

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

env:
  RUN_FLAGS: --timeout 10 --all --allow-macros --save-load --cross-save

jobs:
  run:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/cache@v6
        with:
          path: ~/.cache/proofboard
          key: drivers-${{ runner.os }}-${{ hashFiles('drivers/**') }}
      - name: Install Perl's RiveScript
        run: sudo apt-get update && sudo apt-get install -y librivescript-perl
      - id: shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          go build -o proofboard ./cmd/proofboard
          read -r -a flags <<<"$RUN_FLAGS"
          ./proofboard "${flags[@]}" --shard "$SHARD/$SHARDS" --exit-zero --out "shards/shard-$SHARD"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shards/shard-${{ matrix.shard }}/results.json

  merge:
    needs: run
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      # If the branch exists but cannot be seen, the push below is refused, so no history is lost.
      - id: fetch-history
        run: |
          git worktree add --detach history
          if git ls-remote --exit-code --heads origin history; then
            git -C history fetch origin history
            git -C history switch --detach FETCH_HEAD
          else
            git -C history switch --orphan history
          fi
      - id: merge
        run: |
          go build -o proofboard ./cmd/proofboard
          ./proofboard merge shards/*/results.json --history history --exit-zero --out out
      - id: push-history
        run: |
          git -C history add history.jsonl
          git -C history -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --allow-empty -m "Record a run"
          git -C history push origin HEAD:refs/heads/history
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out

  deploy:
    needs: merge
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/configure-pages@v6
      - id: deploy
        uses: actions/deploy-pages@v5
