kind: policy
request: >-
  Visitor policy for Marlowick Ceramics please. Sections in this order: Booking, Arrival, On site,
  Departure. Reception is open 8:30 to 17:00 on weekdays. Visitors wear an orange badge and are
  always escorted. No under-16s in the kiln hall, and safety glasses are compulsory there. Fire
  assembly point is the north car park.
topics: ["Booking", "Arrival", "On site", "Departure"]
text: |
  # Marlowick Ceramics Visitor Policy

  This policy protects everyone who visits our premises. The employee who invites a visitor is their host and is responsible for them throughout the visit.

  ## Booking
  Hosts must give reception the visitor's name, organisation and expected arrival time at least one working day ahead. Visits should fall within reception hours, which are 8:30 to 17:00 on weekdays. Ask in advance whether the visitor has any access needs.

  ## Arrival
  Every visitor must sign in at reception and collect an orange badge. The host meets the visitor there, points out the emergency exits and explains the site rules.

  ## On site
  - Visitors must be escorted at all times and keep their badge visible.
  - Safety glasses are compulsory in the kiln hall.
  - Nobody under 16 may enter the kiln hall.
  - Photographs may be taken only with the host's permission.

  If the fire alarm sounds, the host takes the visitor straight to the assembly point in the north car park.

  ## Departure
  The host walks the visitor back to reception to sign out and return the badge and any borrowed equipment. Reception checks the register before closing and contacts the host of anyone still signed in.
faults:
  - kind: wrong-order
    find: "## Booking\nHosts must give reception the visitor's name, organisation and expected arrival time at least one working day ahead. Visits should fall within reception hours, which are 8:30 to 17:00 on weekdays. Ask in advance whether the visitor has any access needs.\n\n## Arrival\nEvery visitor must sign in at reception and collect an orange badge. The host meets the visitor there, points out the emergency exits and explains the site rules.\n\n"
    with: "## Arrival\nEvery visitor must sign in at reception and collect an orange badge. The host meets the visitor there, points out the emergency exits and explains the site rules.\n\n## Booking\nHosts must give reception the visitor's name, organisation and expected arrival time at least one working day ahead. Visits should fall within reception hours, which are 8:30 to 17:00 on weekdays. Ask in advance whether the visitor has any access needs.\n\n"
  - kind: markdown
    find: "Safety glasses are compulsory"
    with: "\\*\\*Safety glasses\\*\\* are compulsory"
