-- Keys made before there were scopes could write, and still can. A new one reads unless its maker chooses otherwise.
ALTER TABLE api_keys ADD scope text NOT NULL DEFAULT 'write' CHECK (scope IN ('read', 'write'));
ALTER TABLE api_keys ALTER scope SET DEFAULT 'read';
