-- Counts the moves between tiers, so that a form opened before one can be told apart.
ALTER TABLE held_answers ADD revision integer NOT NULL DEFAULT 0;

-- Null until an administrator has answered.
ALTER TABLE organization_rules ALTER expert_access DROP NOT NULL;

-- Release 0.1.0 admitted experts unless told otherwise. Its organisations keep that; new ones start without.
ALTER TABLE tenants ADD experts_by_default boolean NOT NULL DEFAULT true;
ALTER TABLE tenants ALTER experts_by_default SET DEFAULT false;
