import { useState } from "react";
import type { Offer } from "@/lib/tools/sources/offer";
import { type Choices, isUsable, type Source } from "./choices";
import { PickStep } from "./pick-step";
import { ReviewStep } from "./review-step";
import { SourceStep } from "./source-step";

export function ImportDialog({ source, onClose }: { source: Source; onClose: () => void }) {
  const [choices, setChoices] = useState<Choices>({ url: "", picked: [], cards: {} });
  const [offer, setOffer] = useState<Offer>();
  const [isReviewing, setIsReviewing] = useState(false);
  const onChange = (changes: Partial<Choices>) => setChoices((now) => ({ ...now, ...changes }));
  const step = { source, choices, onChange, onClose };

  if (!offer) return <SourceStep {...step} onOffer={setOffer} />;
  const picked = offer.candidates.filter(isUsable).filter((candidate) => choices.picked.includes(candidate.source));
  if (isReviewing) return <ReviewStep {...step} picked={picked} onBack={() => setIsReviewing(false)} />;

  function startOver() {
    setOffer(undefined);
    // A different document must not inherit the previous one's server and keys.
    if (source === "openapi") setChoices({ url: choices.url, picked: [], cards: {} });
  }
  return <PickStep {...step} offer={offer} picked={picked} onBack={startOver} onNext={() => setIsReviewing(true)} />;
}
