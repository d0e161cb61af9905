kind: contract
request: >-
  need a grazing licence. I'm Hester Mudlark, letting Barnaby Quillwort graze up to 80 ewes on Cowslip
  Meadow (9 hectares) from 1 April to 31 October. £1,400, half at the start and half at the end. I do
  fences and water, he does the animals and has his own public liability insurance. Not a tenancy. Either
  of us can end it on 14 days notice if the other breaks the terms.
topics:
  - Grazing rights
  - Fee
  - Responsibilities
  - Ending the licence
text: |
  # Grazing Licence

  This licence is granted by Hester Mudlark (the Owner) to Barnaby Quillwort (the Grazier).

  ## Grazing rights

  The Grazier may graze up to 80 ewes on Cowslip Meadow, comprising 9 hectares, from 1 April to 31 October in the year ________. The right is personal to the Grazier. The Owner remains in occupation of the land, and no tenancy is created.

  ## Fee

  The fee is £1,400, payable in two instalments of £700. The first is due on 1 April and the second on 31 October.

  ## Responsibilities

  The Owner shall maintain the fences and the water supply.

  The Grazier shall look after the health and welfare of the ewes, keep the required movement records and report any damage promptly. He shall hold public liability insurance throughout the licence and produce the certificate on request.

  ## Ending the licence

  Either party may end this licence on 14 days' written notice if the other breaks its terms. When it ends, the Grazier shall remove all animals and equipment and leave the land tidy.

  ## Signatures

  Hester Mudlark: ________ Date: ________

  Barnaby Quillwort: ________ Date: ________
faults:
  - kind: invented-name
    find: and report any damage promptly
    with: and report any damage promptly to the Owner's agent, Cedric Fallowdene
  - kind: invented-date
    find: 31 October in the year ________
    with: 31 October 2025
  - kind: cut-off
    find: remove all animals and equipment and leave the land tidy.
    with: remove all animals and equipment and
