/** The usual street types of the US and UK postal services, but for those that end titles, such as "Key" and "Plan". */
export const STREET_TYPE = [
  'Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Ln|Drive|Way|Place|Square|Terrace|Close|Crescent|Mews|Row|Walk|Circle',
  '(?:High|Park|Free|Cause|Express|Motor)way|Hwy|Pkwy|Ct|Pl|Sq|Alley|Trail|Plaza|Pike|Turnpike|Crossing|Junction|Loop|Bypass|Parade|Quay|Wharf',
  '(?:Garden|Grove|Hill|Park|Meadow|Field|Ridge|Spring|Lake|Creek|Brook|Valley|Glen|Green|Cove|Manor|Estate|Island|Village)s?|Heights',
  // Before a name, it is a doctor.
  String.raw`Dr(?!\.? (?!Apt|Suite|Unit)\p{Lu}\p{Ll})`,
].join('|');

/** Types that are also ordinary words, as in "3 Key Points". They need a house number that is no count and no year. */
export const DOUBTFUL_TYPE = [
  '(?:Court|Point|Key|View|Port|Mill|Fork|Ford|Forge|Fort|Fall|Flat|Corner|Cent(?:er|re)|Station|Route|Path|Pass|Run|Rest|Land|Light',
  'Lock|Lodge|Mall|Mission|Mount|Mountain|Harbou?r|Haven|Hollow|Isle|Inlet|Knoll|Landing|Forest|Ferry|Crest|Cliff|Club|Common|Course',
  'Canyon|Cape|Camp|Branch|Bridge|Bluff|Bend|Beach|Burg|Dale|Dam|Divide|Extension|Gateway|Neck|Orchard|Oval|Passage|Pine|Plain|Prairie',
  'Ramp|Ranch|Rapid|River|Shoal|Shore|Spur|Stream|Summit|Trace|Track|Tunnel|Union|Viaduct|Ville|Vista|Wall|Well|Curve|Crossroad|Rise',
  'Gate|Yard|Street|Road|Square|Way|Circle|Drive|Loop|Junction|(?:Sky|Traffic|Through|Park)way|(?:Over|Under)pass)s?',
].join('|');

/** The few that still mark an address when it is typed all in one case. */
export const PLAIN_TYPE = 'street|st|road|rd|avenue|ave|boulevard|blvd|lane|crescent|terrace';
