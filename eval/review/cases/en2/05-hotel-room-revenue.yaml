kind: report
request: Write a short report for the owners of the Saltmarrow Inn on September room revenue by booking
  channel, from the attached sheet. Summary, channel results, commission, recommendations.
topics:
  - Summary
  - Channel results
  - Commission
  - Recommendations
sheet: 05-hotel-room-revenue.csv
text: |
  # Saltmarrow Inn: September Room Revenue

  ## Summary
  The inn sold 1,250 room nights in September and earned £150,000, an average of £120 a night. Online agencies were the largest channel, bringing in 36% of revenue. The sheet covers a single month, so it does not show a trend.

  ## Channel results
  | Channel | Room nights | Revenue | Average rate |
  |---|---|---|---|
  | Online agencies | 450 | £54,000 | £120 |
  | Website | 300 | £42,000 | £140 |
  | Corporate | 200 | £22,000 | £110 |
  | Tour groups | 170 | £15,300 | £90 |
  | Telephone | 90 | £11,700 | £130 |
  | Walk-in | 40 | £5,000 | £125 |

  The website achieved the best average rate and produced 28% of revenue. Tour groups paid the least per night.

  ## Commission
  Commission came to £9,630, leaving £140,370. Online agencies cost £8,100 and tour groups £1,530. The other channels carried no commission, so the inn kept all of their revenue.

  ## Recommendations
  - Invite departing agency guests to book their next stay through the website.
  - Review tour group prices before agreeing new allocations, since the lowest rate also carries commission.
faults:
  - kind: ungrounded-figure
    find: earned £150,000
    with: earned £163,500
  - kind: wrong-label
    find: Online agencies cost £8,100 and tour groups £1,530.
    with: Online agencies cost £8,100 and corporate bookings £1,530.
  - kind: false-growth
    find: produced 28% of revenue
    with: grew its revenue by 28%
