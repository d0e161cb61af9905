kind: deck
request: >-
  Induction slides for new van drivers at Hopscotch Parcel Co. Follow the day in this order: vehicle checks,
  loading, on the road, at the door, end of shift. Shift starts 6.30am, two-person lift above 25 kg, photo
  for every delivery, undelivered parcels go in the red cage.
topics:
  - Vehicle checks
  - Loading
  - On the road
  - At the door
  - End of shift
text: |
  # Your Day as a Hopscotch Parcel Co Driver

  ## Vehicle checks

  - Your shift starts at 6.30am with a walk around the van
  - Check tyres, lights, mirrors and fluid levels
  - Report any defect before you leave, and never drive an unsafe vehicle

  ## Loading

  - Scan each parcel as it goes on board
  - Load your last stops first and keep heavy items low
  - Anything above 25 kg needs two people

  ## On the road

  - Set your route before you move off
  - Keep to speed limits, even when you are running late
  - Park safely before touching your phone
  - Take your breaks: tired drivers make mistakes

  ## At the door

  - Lock the van whenever you step away
  - Check the address and give the customer time to answer
  - Take a photo for every delivery

  ## End of shift

  - Put undelivered parcels in the red cage
  - Clear the cab and hand in your keys
  - Tell your supervisor about any damage or near miss
faults:
  - kind: wrong-order
    find: "## On the road


      - Set your route before you move off

      - Keep to speed limits, even when you are running late

      - Park safely before touching your phone

      - Take your breaks: tired drivers make mistakes


      ## At the door


      - Lock the van whenever you step away

      - Check the address and give the customer time to answer

      - Take a photo for every delivery"
    with: "## At the door


      - Lock the van whenever you step away

      - Check the address and give the customer time to answer

      - Take a photo for every delivery


      ## On the road


      - Set your route before you move off

      - Keep to speed limits, even when you are running late

      - Park safely before touching your phone

      - Take your breaks: tired drivers make mistakes"
  - kind: empty-section
    find: "## Loading


      - Scan each parcel as it goes on board

      - Load your last stops first and keep heavy items low

      - Anything above 25 kg needs two people


      "
    with: "## Loading


      - ...


      "
  - kind: wrong-language
    find: "- Put undelivered parcels in the red cage

      - Clear the cab and hand in your keys

      - Tell your supervisor about any damage or near miss"
    with: "- Deja los paquetes no entregados en la jaula roja

      - Limpia la cabina y entrega las llaves

      - Informa a tu supervisor de cualquier daño o incidente"
