npm run lint
npm run typecheck
node --import tsx scripts/snapshot.ts --check
