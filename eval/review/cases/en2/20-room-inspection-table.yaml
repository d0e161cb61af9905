kind: table
request: "Room inspection checklist for housekeeping supervisors at the Bramblequay Hotel, as one table
  with exactly 8 rows. Columns: area, standard, action if it fails, and a blank for initials."
topics: []
text: |
  # Bramblequay Hotel Room Inspection Checklist

  | Area | Standard | Action if it fails | Initials |
  |---|---|---|---|
  | Door | Lock, chain and viewer work; the fire notice is in place | Hold the room and call maintenance | ________ |
  | Bed | Linen is fresh, smooth and free of marks, with pillows plumped and evenly placed | Strip and remake the bed | ________ |
  | Bathroom | Basin, shower and toilet are clean and dry, and the water runs hot | Ask the attendant to clean again | ________ |
  | Towels and toiletries | A full set is laid out for each guest | Restock from the linen store | ________ |
  | Floor | Carpet is vacuumed, including under the furniture | Vacuum again and report any stains | ________ |
  | Wardrobe and drawers | Nothing is left from the previous guest | Log any belongings as lost property | ________ |
  | Lights and television | Every lamp and the remote control work | Replace bulbs or batteries | ________ |
  | Drinks tray | Kettle is empty, cups are clean and supplies are in date | Swap the tray for a fresh one | ________ |
faults:
  - kind: wrong-count
    find: |
      | Floor | Carpet is vacuumed, including under the furniture | Vacuum again and report any stains | ________ |
    with: ""
  - kind: placeholder
    find: Replace bulbs or batteries
    with: "TODO: add action"
