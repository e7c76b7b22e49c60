import { PASSWORD_LENGTH } from '../../../contract/accounts/account-rules.js';
import { ApiError } from '../../platform/api-error.js';

/** Length and guessability only: rules about kinds of characters make passwords no stronger. */
export async function refuseWeakPassword(password: string, email: string): Promise<void> {
  const { min, max } = PASSWORD_LENGTH;
  if ([...password].length < min || password.length > max) {
    throw new ApiError('weak_password', { key: 'passwordLength', min, max });
  }
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const folded = password.toLowerCase();
  const isObvious = [email, 'clauseway'].includes(folded) || new Set(folded).size === 1;
  if (isObvious || dictionary['passwords-common'].includes(folded)) {
    throw new ApiError('weak_password', 'passwordGuessable');
  }
}
