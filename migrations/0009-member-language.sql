ALTER TABLE members ADD COLUMN language text;
