# The rules that the engine plays itself, whole. rules.General says what each key means.
general:
  highest-concentration-dc: 30
  heavy-needs: 13
  shield-needs-training: true
  one-slot-a-turn: true
  hiding-needs-more-cover: true
  knocked-out-hp: 1
  hit-dice-back: 100
  least-from-hit-die: 1
  short-rest-needs-hp: true
  long-rest-restores: true
  budget:
    grades: [low, moderate, high, more than high]
    ceilings: true
    bars:
      1: [50, 75, 100]
      2: [100, 150, 200]
      3: [150, 225, 400]
      4: [250, 375, 500]
      5: [500, 750, 1100]
      6: [600, 1000, 1400]
      7: [750, 1300, 1700]
      8: [1000, 1700, 2100]
      9: [1300, 2000, 2600]
      10: [1600, 2300, 3100]
      11: [1900, 2900, 4100]
      12: [2200, 3700, 4700]
      13: [2600, 4200, 5400]
      14: [2900, 4900, 6200]
      15: [3300, 5400, 7800]
      16: [3800, 6100, 9800]
      17: [4500, 7200, 11700]
      18: [5000, 8700, 14200]
      19: [5500, 10700, 17200]
      20: [6400, 13200, 22000]
