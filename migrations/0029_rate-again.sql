-- The way of rating has changed. This starts `core/honor/rerating.ts` on every server that has a rating.
UPDATE servers SET reratings = reratings + 1, rerated_to = '{"endedAtMs":0,"id":0}'
WHERE id IN (SELECT server_id FROM ratings);
