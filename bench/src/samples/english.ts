/** Model-written: news, documentation, mail, a recipe and a forum thread. Some hold the trigger words of real text. */
export const ENGLISH: readonly string[] = [
  `Harbour bridge to close for nine weeks of repairs

The swing bridge that links the old town with the fish market will close to traffic on 3 March, the county said on Tuesday, after divers found that two of its timber fenders had rotted below the waterline. Pedestrians will be able to cross until the end of that month, when the deck is lifted onto a barge.

“We had hoped to get one more summer out of it,” said Marit Oduya, who leads the highways team. “The survey left us no choice.” The work is expected to cost £2.4 million, about a third of which comes from a national fund for coastal roads.

Traders fear the timing. Easter usually brings the first visitors of the year, and the diversion adds four miles to a trip that now takes two minutes. A free ferry will run every quarter of an hour between seven in the morning and eight at night, though it cannot carry bicycles at low tide. The previous closure, in 2009, overran by a month because a replacement bearing had to be cast abroad. Councillors will hear objections at a public meeting next week, and written comments are accepted until Friday.`,
  `# Configuring retries

By default the client tries each request three times and doubles the delay after every failure. You can change this for the whole client or for a single call. Options given to a call override those given to the constructor.

## When a request is retried

A request is retried if the connection drops before any response arrives, or if the server answers with 429, 502 or 503. Requests with a streaming body are never retried, because the body cannot be read twice. If the response has a \`Retry-After\` header, the client waits for that long and ignores its own schedule.

| Option | Default | Meaning |
| --- | --- | --- |
| \`attempts\` | 3 | Total number of tries, including the first |
| \`baseDelay\` | 200 | Milliseconds before the second try |
| \`jitter\` | true | Spread the delays so that clients do not return together |

> **Note:** the timeout applies to each attempt, not to the call as a whole.

Follow the instructions in [Logging](https://docs.example.com/client/logging#levels) to see every attempt. On a system with a proxy, make sure that the user who runs the service can read the certificate bundle; otherwise all attempts fail with the same error.`,
  `Subject: Re: Room bookings for the autumn workshop

Hi Tomas,

Thanks for chasing this. I spoke to the venue yesterday and they can give us the long room on both days, but the small one only until lunchtime on Thursday. Would your group mind moving to the library for the last session? It has a screen, and it's quieter than it looks.

Please send me the final numbers by the 12th, along with any dietary needs. Last year we forgot to ask and ended up with forty cheese sandwiches and not much else. Finance has approved the deposit, so there's nothing for you to sign. If anyone needs a parking permit, tell them to write to reception with their registration number.

I'm away from Monday to Wednesday, but Priya has access to the shared folder and knows where everything is.

Best,
Helen

On 4 September, Tomas wrote:
> Any news on the rooms? Two of the speakers want to book trains this week.`,
  `Barley and mushroom soup

Serves four. Takes about an hour, most of it unattended.

1. Soak 20 g of dried mushrooms in a mug of hot water. Meanwhile, chop an onion, two carrots and a stick of celery.
2. Soften the vegetables in butter over a low heat for ten minutes. Add 300 g of sliced fresh mushrooms, raise the heat and cook until the pan is dry again.
3. Stir in 120 g of pearl barley, a bay leaf and a litre of stock. Pour in the soaking water, leaving the grit behind.
4. Simmer for forty minutes. Season well, and finish with dill and a spoonful of soured cream.

The barley keeps drinking as it stands, so thin any leftovers with water. The soup freezes well without the cream. If you only have quick-cooking barley, add it for the last fifteen minutes instead.`,
  `Clicking noise from rear wheel, only when pedalling uphill

I've had the bike for two years and this started after a wet ride. It clicks once per turn of the cranks, more loudly when I stand up. I have already cleaned the chain and tightened the rack. What should I try next?

Reply from gravelgran: Once per crank turn means that it probably isn't the wheel at all. Sound travels through the frame. Take the pedals off, grease the threads and put them back, remembering that the left one unscrews the wrong way.

Reply from okonkwo_j: Mine turned out to be the seat post, but you say it happens standing, so rule that out. Check the chainring bolts before you spend money on a bottom bracket.

Update: it was a chainring bolt, a quarter of a turn loose. Thank you both, you saved me a trip to the shop.`,
];
