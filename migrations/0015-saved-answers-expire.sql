-- Null for answers that 0.1.0 saved. Nobody confirmed that those suit every asker, so they rest until someone does.
ALTER TABLE held_answers ADD saved_until timestamptz;
