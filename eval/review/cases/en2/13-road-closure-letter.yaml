kind: letter
request: >-
  Letter to residents from Dunwimble Town Council. Lantern Street shut for resurfacing 11 to 15 May 2026,
  8 am to 5 pm daily. Cars off the street by 7:30 am, free parking at Maltings car park. Pavements stay
  open, bins as normal, emergency access kept. Questions to roads@example.com. From me, Odile Farthingale,
  Highways Officer.
topics: []
text: |
  # Resurfacing of Lantern Street

  Dunwimble Town Council

  Date: ________

  Dear Resident,

  We will be resurfacing Lantern Street from 11 to 15 May 2026. The road will be closed to traffic between 8 am and 5 pm each day.

  Please move your vehicle off the street by 7:30 am on each of those days. You can park free of charge at the Maltings car park while the work is under way.

  The pavements will stay open, so you will be able to reach your home on foot. Emergency vehicles will have access throughout. Bins will be collected as normal; please put them out in your usual place.

  If you expect a delivery, rely on visits from a carer or would find it hard to walk from the car park, please write to roads@example.com so that we can talk through your needs.

  We are sorry for the noise and disruption, and thank you for your patience.

  Yours faithfully,

  Odile Farthingale, Highways Officer
faults:
  - kind: invented-date
    find: please write to roads@example.com
    with: please write to roads@example.com by 27 April 2026
  - kind: invented-name
    find: We will be resurfacing
    with: Our contractor, Tarnwick Surfacing Ltd, will be resurfacing
  - kind: markdown
    find: Dear Resident,
    with: \#\# Dear Resident,
